import QtQuick
import QtQuick.Controls

// Shows as much of `words` as a label has room for. Qt lays out all that it is given, even what it then elides,
// and takes quadratic time to wrap one long word. Unless it wraps, it stays on one line.
Label {
    property string words

    function shortened(longest: int): string {
        return words.length > longest ? words.slice(0, longest) + "…" : words;
    }

    text: wrapMode === Text.NoWrap ? shortened(500).replace(/[\x00-\x1f\x7f-\x9f\u2028\u2029]/g, " ") : shortened(8000)
}
