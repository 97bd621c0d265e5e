//! A Korean particle depends on the sound before it, which a template cannot know when that is a placeholder.

/// As a template writes it, then after a consonant, then after a vowel.
const PARTICLES: [[&str; 3]; 5] = [
    ["이(가)", "이", "가"],
    ["을(를)", "을", "를"],
    ["은(는)", "은", "는"],
    ["과(와)", "과", "와"],
    ["(으)로", "으로", "로"],
];

/// Unicode orders the syllables by their last consonant first: none, then 27 of them.
const ENDINGS: u32 = 28;
const RIEUL: u32 = 8;

/// Picks the right form after Hangul. How a name in other letters is said is unknown, so both forms stay there.
pub(crate) fn settle(mut sentence: String) -> String {
    for [both, after_consonant, after_vowel] in PARTICLES {
        let mut runs = sentence.split(both);
        let mut out = runs.next().unwrap_or_default().to_owned();
        for run in runs {
            let last = out.trim_end_matches('`').chars().next_back();
            let syllable = last.filter(|last| ('가'..='힣').contains(last));
            out += match syllable.map(|last| (u32::from(last) - u32::from('가')) % ENDINGS) {
                None => both,
                Some(0) => after_vowel,
                Some(RIEUL) if after_vowel == "로" => after_vowel,
                Some(_) => after_consonant,
            };
            out += run;
        }
        sentence = out;
    }
    sentence
}
