mod classic;

use super::*;
