//! The two functions that the Korean catalogue needs: a particle that fits the word before it, and
//! the stem of a clause.

use fluent_bundle::{FluentArgs, FluentValue};

/// Each particle after a consonant, after a vowel, and where we cannot tell.
const PARTICLES: [[&str; 3]; 5] = [
    ["이", "가", "이(가)"],
    ["은", "는", "은(는)"],
    ["을", "를", "을(를)"],
    ["과", "와", "과(와)"],
    ["으로", "로", "(으)로"],
];

/// The last sound of a word, as a Korean reads it aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sound {
    Vowel,
    /// ㄹ, which is a consonant to every particle but 으로.
    Rieul,
    Consonant,
}

/// `JOSA($word, "이")` is the word and its particle. A third argument is a mark to put round the word.
pub(super) fn josa<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let texts = values.iter().map(|value| match value {
        FluentValue::String(text) => Some(text.clone()),
        FluentValue::Number(number) => Some(number.as_string()),
        _ => None,
    });
    let joined = match Option::<Vec<_>>::from_iter(texts).as_deref() {
        Some([word, particle]) => with_particle(word, particle),
        Some([word, particle, mark]) => with_particle(&format!("{mark}{word}{mark}"), particle),
        _ => None,
    };
    joined.map_or(FluentValue::Error, FluentValue::from)
}

/// `STEM($clause)` drops the clause's 습니다, so that an ending such as 으므로 can follow.
pub(super) fn stem<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(clause)] = values else { return FluentValue::Error };
    debug_assert!(clause.ends_with("습니다"), "no ending can follow: {clause}");
    clause.trim_end_matches("습니다").to_owned().into()
}

fn with_particle(word: &str, particle: &str) -> Option<String> {
    let [closed, open, either] = *PARTICLES.iter().find(|forms| forms[0] == particle)?;
    // "I" changes its own shape as a subject.
    if particle == "이" && word.rsplit(' ').next() == Some("나") {
        return Some(format!("{}내가", word.strip_suffix('나')?));
    }
    let form = match last_sound(word) {
        Some(Sound::Vowel) => open,
        Some(Sound::Rieul) if particle == "으로" => open,
        Some(Sound::Rieul | Sound::Consonant) => closed,
        None => either,
    };
    Some(format!("{word}{form}"))
}

fn last_sound(text: &str) -> Option<Sound> {
    // Neither closing marks nor a remark in brackets are read aloud.
    let text = text.trim_end_matches([' ', '.', '`', '\'', '"', '’', '”']);
    if let Some((before, _)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        return last_sound(before);
    }
    Some(match text.chars().next_back()? {
        syllable @ '가'..='힣' => match (syllable as u32 - '가' as u32) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::Consonant,
        },
        // A syllable in its parts, as macOS spells the names of files.
        '\u{1161}'..='\u{1175}' => Sound::Vowel,
        '\u{11af}' => Sound::Rieul,
        '\u{11a8}'..='\u{11c2}' => Sound::Consonant,
        '2' | '4' | '5' | '9' => Sound::Vowel,
        '1' | '7' | '8' => Sound::Rieul,
        '0' | '3' | '6' => Sound::Consonant,
        last if is_latin(last) => latin(text.rsplit(|letter| !is_latin(letter)).next()?),
        _ => return None,
    })
}

fn is_latin(letter: char) -> bool {
    letter.is_alphabetic() && letter <= 'ɏ'
}

/// By the usual way to write English in Hangul: Bob is 밥, but Mustard is 머스터드.
fn latin(word: &str) -> Sound {
    let is_vowel = |letter: char| "aeiouy".contains(letter) || !letter.is_ascii();
    let lower = word.to_lowercase();
    let is_spelled_out = word == word.to_uppercase() || !lower.contains(is_vowel);
    let backwards = Vec::from_iter(lower.chars().rev());
    match backwards[..] {
        ['l', ..] => Sound::Rieul,
        ['m' | 'n', ..] => Sound::Consonant,
        ['r', ..] if is_spelled_out => Sound::Rieul,
        _ if is_spelled_out => Sound::Vowel,
        ['e', 'l', ..] => Sound::Rieul,
        ['e', 'm' | 'n', before, ..] if is_vowel(before) || before == 'n' => Sound::Consonant,
        ['g', 'n', ..] | ['k', 'c', ..] | ['t', 't', ..] | ['e', 't', 't', ..] => Sound::Consonant,
        ['k', 'o', 'o', ..] => Sound::Consonant,
        // A stop closes the syllable only after a short vowel.
        ['b' | 'c' | 'k' | 'p' | 't', vowel, ref rest @ ..]
            if is_vowel(vowel) && !rest.first().is_some_and(|&before| is_vowel(before)) =>
        {
            Sound::Consonant
        }
        _ => Sound::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use whodunit_cards::Game;

    use super::*;

    const VOWEL: &str = "2 4 5 9 12 A B C F H K P Q S T X Z Ö a q ABK BQT 철수 하나 \
        Mustard White Knife Dagger Pipe Revolver Rope Wrench Conservatory Library Lounge Study \
        Orchid Rose Gray Peach Horseshoe House Courtyard Gazebo Studio solitaire pair cluster \
        diamond Cy Dee Eve Sarah Robert Mark David Alice Max Peter Kate Daphne Zoë André";
    const RIEUL: &str = "1 7 8 21 L R l r PQR ACL 연필 Hall pearl opal Paul Kyle Nicole";
    const CONSONANT: &str = "0 3 6 10 200 M N m n AGM 지민 밥 \
        Scarlet Scarlett Green Peacock Plum Candlestick Ballroom Room Kitchen Brunette Poison \
        Fountain Ann Bob Tom Jane Anne Jack Eric Matt Pat Philip Ming Cook";

    #[test]
    fn a_word_ends_as_it_is_read_aloud() {
        let sounds = [(VOWEL, Sound::Vowel), (RIEUL, Sound::Rieul), (CONSONANT, Sound::Consonant)];
        for (words, sound) in sounds {
            for word in words.split(' ') {
                assert_eq!(last_sound(word), Some(sound), "{word}");
            }
        }
    }

    #[test]
    fn those_words_cover_the_english_boxes() {
        let read = [VOWEL, RIEUL, CONSONANT].join(" ");
        for game in ["clue", "clue-orchid", "clue-2023", "master-detective", "sleuth"] {
            let deck = Game::named(game).unwrap().deck();
            for name in deck.names(deck.cards()) {
                let last = name.rsplit([' ', '-']).next().unwrap();
                assert!(read.split(' ').any(|word| word.eq_ignore_ascii_case(last)), "{name}");
            }
        }
    }

    #[test]
    fn each_particle_fits() {
        let all = |word| PARTICLES.map(|forms| with_particle(word, forms[0]).unwrap()).join(" ");
        assert_eq!(all("Bob"), "Bob이 Bob은 Bob을 Bob과 Bob으로");
        assert_eq!(all("Hall"), "Hall이 Hall은 Hall을 Hall과 Hall로");
        assert_eq!(all("Cy"), "Cy가 Cy는 Cy를 Cy와 Cy로");
        assert_eq!(all("나"), "내가 나는 나를 나와 나로");
        assert_eq!(all("李"), "李이(가) 李은(는) 李을(를) 李과(와) 李(으)로");
    }

    #[test]
    fn only_what_is_read_aloud_counts() {
        for (word, subject) in [
            ("`Plum`", "`Plum`이"),
            ("'k'", "'k'가"),
            ("대답(0~2)", "대답(0~2)이"),
            ("\u{1106}\u{1175}\u{11ab}", "\u{1106}\u{1175}\u{11ab}이"),
            ("Ann, 나", "Ann, 내가"),
            ("유나", "유나가"),
            ("`?`", "`?`이(가)"),
            ("", "이(가)"),
        ] {
            assert_eq!(with_particle(word, "이").unwrap(), subject);
        }
    }
}
