//! Unicode's normal forms.

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Nfc,
    Nfd,
    Nfkc,
}

#[cfg(not(all(feature = "browser-unicode", target_family = "wasm")))]
pub(crate) fn normalized(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfd => text.nfd().collect(),
        Form::Nfkc => text.nfkc().collect(),
    }
}

/// A browser has the tables already. `page/worker.js` in the wasm crate is the other side.
#[cfg(all(feature = "browser-unicode", target_family = "wasm"))]
pub(crate) fn normalized(text: &str, form: Form) -> String {
    #[expect(unsafe_code, reason = "only numbers cross, and any number is a fit reply")]
    #[link(wasm_import_module = "unicode")]
    unsafe extern "C" {
        safe fn give(letter: u32);
        safe fn normalize(form: u32);
        safe fn take() -> u32;
    }
    if text.is_ascii() {
        return text.to_owned();
    }
    text.chars().for_each(|letter| give(letter.into()));
    normalize(form as u32);
    std::iter::from_fn(|| char::from_u32(take())).collect()
}
