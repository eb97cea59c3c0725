serve_at = The notebook is at { $link }
serve_or_at = If a phone cannot reach that, try { $link }
serve_stop = Press Ctrl-C to stop.
serve_caution =
    Anyone with the link can use this server, and each phone keeps its own games.
    The connection is plain HTTP: others on this network could read the link and your cards, or alter
    the page. Phones need this server for every turn, and the link changes each time that it starts,
    unless a table of friends is open.
serve_alone = This computer is on no network, so the link works only here.
serve_no_port = cannot listen on port { $port }: { $error }; choose another with --port
serve_own_page = This server answers only its own page, { $link }
serve_stale_link = This link is incomplete or out of date. Scan the code on the computer again: your games are still on this phone.
