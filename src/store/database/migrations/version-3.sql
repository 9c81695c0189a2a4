-- ## Slow games



-- ## Challenges



-- ## Keys, bans and the operator's orders



-- ## Tournaments
