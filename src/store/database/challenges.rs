//! The challenges between members.

use std::time::Duration;

use rusqlite::{Connection, Result, Row, params};

use super::columns::{error_in, optional, parsed};
use crate::club::{
    Challenge, ChallengeOutcome, ChallengePair, ChallengeStage, ChallengeTerms, Challenges,
    Changes, ClubTime, TableId,
};
use crate::text::words::lower;

pub fn read_all(connection: &Connection) -> Result<Challenges> {
    let mut challenges = Challenges::default();
    let mut statement = connection.prepare("SELECT * FROM challenges")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        let pair = ChallengePair { from: row.get("sender")?, to: row.get("recipient")? };
        challenges.set(pair, Some(read_challenge(row)?));
    }
    Ok(challenges)
}

fn read_challenge(row: &Row) -> Result<Challenge> {
    let terms = ChallengeTerms {
        rules: parsed(row, "board")?,
        opening: parsed(row, "opening")?,
        clock: optional(row, "clock", str::parse)?,
    };
    let stage = match row.get::<_, String>("stage")?.as_str() {
        "open" => ChallengeStage::Open,
        "accepted" => {
            ChallengeStage::Unheard(ChallengeOutcome::Accepted(TableId(row.get("game")?)))
        }
        "declined" => ChallengeStage::Unheard(ChallengeOutcome::Declined),
        "lapsed" => ChallengeStage::Unheard(ChallengeOutcome::Lapsed),
        "decline-heard" => ChallengeStage::Declined,
        "withdrawn" => ChallengeStage::Withdrawn,
        _ => return Err(error_in(row, "stage", "a challenge is at an unknown stage".into())),
    };
    let since = ClubTime(Duration::from_secs(row.get::<_, u32>("since")?.into()));
    Ok(Challenge { terms, stage, since })
}

pub fn write(connection: &Connection, changes: &Changes) -> Result<()> {
    for (&pair, &challenge) in &changes.challenges {
        match challenge {
            Some(challenge) => write_challenge(connection, pair, challenge)?,
            None => {
                let delete = "DELETE FROM challenges WHERE sender = ? AND recipient = ?";
                connection.prepare_cached(delete)?.execute([pair.from, pair.to])?;
            }
        }
    }
    Ok(())
}

fn write_challenge(
    connection: &Connection,
    pair: ChallengePair,
    Challenge { terms, stage, since }: Challenge,
) -> Result<()> {
    let (stage, game) = match stage {
        ChallengeStage::Open => ("open", None),
        ChallengeStage::Unheard(ChallengeOutcome::Accepted(game)) => ("accepted", Some(game.0)),
        ChallengeStage::Unheard(ChallengeOutcome::Declined) => ("declined", None),
        ChallengeStage::Unheard(ChallengeOutcome::Lapsed) => ("lapsed", None),
        ChallengeStage::Declined => ("decline-heard", None),
        ChallengeStage::Withdrawn => ("withdrawn", None),
    };
    let mut statement =
        connection.prepare_cached("REPLACE INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    statement.execute(params![
        pair.from,
        pair.to,
        lower(terms.rules),
        lower(terms.opening),
        terms.clock.map(|clock| clock.to_string()),
        stage,
        game,
        u32::try_from(since.0.as_secs()).unwrap_or(u32::MAX),
    ])?;
    Ok(())
}
