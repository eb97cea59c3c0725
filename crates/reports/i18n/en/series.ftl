series_playing = Playing
series_played = { $title }, { $players } players, { GROUPED($games) } { $games ->
        [one] game
       *[other] games
    } of { $turns } turns on average.
series_won = The challenger won { $wins } of them.
series_share = Estimated share: { $share } (95% interval { $low } to { $high }). A fair share is { $fair }.
series_seats = { $title } seats { $seats } players
