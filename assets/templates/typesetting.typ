// What every template starts from. Text comes as JSON strings, which are never read as markup.
#let setting = json("setting.json")
#set text(
  font: setting.fonts, fallback: false, lang: setting.language, region: setting.region,
  dir: if setting.direction == "rtl" { rtl } else { ltr },
  // The same for every font, so that lines in several scripts are evenly spaced.
  top-edge: 0.8em, bottom-edge: -0.2em,
)
// A word too long for any column may break anywhere. Chinese and Thai have breaks without spaces.
#show regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{15,}"): word => context {
  if measure(word).width > 14 * text.size { word.text.clusters().join(h(0.01pt)) } else { word }
}
#include setting.template
