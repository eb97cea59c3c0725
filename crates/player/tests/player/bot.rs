use whodunit_player::{Bot, FoulKind, Strategy};

fn seated(strategy: Strategy) -> Bot {
    let mut bot = Bot::new(strategy, 0);
    assert_eq!(bot.reply("RESET 3 0 gr mu ca kn ba bi\0").unwrap(), "ok");
    bot
}

#[test]
fn it_suggests_even_when_it_knows_and_never_the_same_twice() {
    for strategy in [Strategy::Expert, Strategy::Notepad, Strategy::Isolator] {
        let (mut bot, mut said) = (seated(strategy), Vec::new());
        assert_eq!(bot.reply("accuse").unwrap(), "-");
        bot.reply("suggestion 0 Pl Ro Ha -").unwrap();
        for _ in 0..3 {
            let suggestion = bot.reply("suggest").unwrap();
            assert!(suggestion.len() == "suggest Pl Ro Ha".len() && !said.contains(&suggestion));
            let unseen = ["Pl", "Ro", "Ha", "Gr", "Mu", "Ca", "Kn", "Ba", "Bi"];
            let held = suggestion.split(' ').skip(1).any(|card| !unseen.contains(&card));
            let reply = if held { "1" } else { "-" };
            bot.reply(&format!("{} {reply}", suggestion.replace("suggest", "suggestion 0")))
                .unwrap();
            said.push(suggestion);
        }
        assert_eq!(bot.reply("accuse").unwrap(), "accuse Pl Ro Ha");
    }
}

#[test]
fn it_shows_again_what_it_has_shown() {
    let mut bot = seated(Strategy::Expert);
    bot.reply("suggestion 2 Gr Ro Ha 0 Gr").unwrap();
    assert_eq!(bot.reply("disprove 2 Gr Kn Ba").unwrap(), "show Gr");
    assert_eq!(bot.reply("accusation 1 Pl Ro Ha -").unwrap(), "ok");
    assert_eq!(bot.reply("done").unwrap(), Bot::FAREWELL);
}

#[test]
fn a_bad_message_is_a_foul_of_its_kind() {
    assert_eq!(Bot::new(Strategy::Expert, 0).reply("suggest").unwrap_err().kind, FoulKind::NoGame);
    let mut bot = seated(Strategy::Expert);
    for message in [
        "",
        "hello",
        "reset 9 0",
        "disprove x Gr Kn Ba",
        "suggestion 1 Gr Kn Xx -",
        "suggestion 1 Gr Kn Ba",
    ] {
        assert_eq!(bot.reply(message).unwrap_err().kind, FoulKind::Malformed, "{message}");
    }
    for message in [
        "reset 3 7 Gr",
        "disprove 1 Pl Ro Ha",
        "suggestion 9 Pl Ro Ha -",
        "suggestion 1 Pl Ro Ha 2 Gr",
    ] {
        assert!(
            matches!(bot.reply(message).unwrap_err().kind, FoulKind::Impossible(_)),
            "{message}"
        );
    }
}
