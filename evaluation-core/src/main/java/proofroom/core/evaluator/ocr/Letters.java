package proofroom.core.evaluator.ocr;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import proofroom.core.evaluator.text.Folding;
import proofroom.core.evaluator.text.Scripts;

/** A text as coverage compares it, folded and without white space. Each letter remembers where it was written. */
final class Letters {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}+");

    /** A word or a number with the marks inside it: CAN'T, NON-STOP, flux.cpp, -5, 1,500.25, 9:30. */
    private static final Pattern WORD = Pattern.compile(
            """
            (?: (?<![-.]) [-–−]? \\.? (?=\\d) )?
            IN_WORD++ (?: (?: [-‐‑'’.] | (?<=\\d) [,:/–．，：] (?=\\d) ) IN_WORD++ )*+
            """.replace("IN_WORD", Scripts.IN_WORD), Pattern.COMMENTS | Pattern.UNICODE_CHARACTER_CLASS);

    /** The word I, or a bar in its place. A bar with no word beside it is more likely an edge in the picture. */
    private static final Pattern LONE_I_OR_BAR = Pattern.compile("""
            (?<![\\p{L}\\p{N}|]) (?: [iI] | (?<=[\\p{L}\\p{P}]\\h) \\| | \\| (?=[\\h'’]\\p{L}) ) (?![\\p{L}\\p{N}|])
            """, Pattern.COMMENTS);

    private record Letter(int codePoint, int from, int to) {}

    private final String written;
    private final List<Letter> letters = new ArrayList<>();

    // Both hold positions in the written text.
    private final BitSet continuesWord = new BitSet();
    private final BitSet loneIOrBar = new BitSet();

    Letters(String written) {
        this.written = written;
        WORD.matcher(written).results().forEach(word -> continuesWord.set(word.start() + 1, word.end()));
        LONE_I_OR_BAR.matcher(written).results().forEach(stroke -> loneIOrBar.set(stroke.start()));
        CHARACTER
                .matcher(written)
                .results()
                .forEach(character -> SPACE.matcher(Folding.asTyped(character.group()))
                        .replaceAll("")
                        .codePoints()
                        .forEach(codePoint -> letters.add(new Letter(codePoint, character.start(), character.end()))));
    }

    int size() {
        return letters.size();
    }

    /** Whether a letter that was read is one of a phrase. In many typefaces, the word I and a bar have one shape. */
    boolean shows(int index, Letters phrase, int indexInPhrase) {
        Letter read = letters.get(index);
        Letter wanted = phrase.letters.get(indexInPhrase);
        return read.codePoint() == wanted.codePoint()
                || (wanted.codePoint() == 'i' && phrase.loneIOrBar.get(wanted.from()) && loneIOrBar.get(read.from()));
    }

    /** Every place where a phrase starts. */
    IntStream placesOf(Letters phrase) {
        return IntStream.rangeClosed(0, size() - phrase.size())
                .filter(start -> IntStream.range(0, phrase.size()).allMatch(i -> shows(start + i, phrase, i)));
    }

    /** Whether a word starts or ends just before this letter. */
    boolean breaksBefore(int index) {
        return index == 0
                || index == size()
                || letters.get(index - 1).to() < letters.get(index).from();
    }

    /** Whether some letters begin or end in the middle of a word or a number. */
    boolean cutWord(int from, int to) {
        return withinWord(from) || withinWord(to);
    }

    /** Some letters as they were written, with the rest of any word that they cut. */
    String wholeWords(int from, int to) {
        int start = from;
        int end = to;
        while (withinWord(start)) {
            start--;
        }
        while (withinWord(end)) {
            end++;
        }
        return written(start, end);
    }

    private boolean withinWord(int before) {
        if (breaksBefore(before)) {
            return false;
        }
        // Folding makes two letters of one such as ß.
        int at = letters.get(before).from();
        return letters.get(before - 1).from() == at || continuesWord.get(at);
    }

    /** Some letters as they were written, on one line. */
    String written(int from, int to) {
        return oneLine(letters.get(from).from(), letters.get(to - 1).to());
    }

    /** Some letters as they were written, cut where they begin or cease to differ. */
    List<Phrase.Piece> pieces(int from, int to, BitSet differing) {
        var marked = new BitSet();
        differing.stream().mapToObj(letters::get).forEach(letter -> marked.set(letter.from(), letter.to()));
        List<Phrase.Piece> pieces = new ArrayList<>();
        int start = letters.get(from).from();
        int end = letters.get(to - 1).to();
        for (int at = start + 1; at <= end; at++) {
            if (at == end || marked.get(at) != marked.get(start)) {
                pieces.add(new Phrase.Piece(oneLine(start, at), marked.get(start)));
                start = at;
            }
        }
        return pieces;
    }

    private String oneLine(int from, int to) {
        return SPACE.matcher(written.substring(from, to)).replaceAll(" ");
    }
}
