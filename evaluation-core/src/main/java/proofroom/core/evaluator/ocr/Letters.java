package proofroom.core.evaluator.ocr;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import proofroom.core.evaluator.text.Folding;

/** A text as coverage compares it, folded and without white space. Each letter remembers where it was written. */
final class Letters {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}+");

    private record Letter(int codePoint, int from, int to) {}

    private final String written;
    private final List<Letter> letters = new ArrayList<>();

    Letters(String written) {
        this.written = written;
        CHARACTER
                .matcher(written)
                .results()
                .forEach(character -> SPACE.matcher(Folding.fold(character.group()))
                        .replaceAll("")
                        .codePoints()
                        .forEach(codePoint -> letters.add(new Letter(codePoint, character.start(), character.end()))));
    }

    int size() {
        return letters.size();
    }

    int at(int index) {
        return letters.get(index).codePoint();
    }

    /** Every place where a phrase starts. */
    IntStream placesOf(Letters phrase) {
        return IntStream.rangeClosed(0, size() - phrase.size())
                .filter(start -> IntStream.range(0, phrase.size()).allMatch(i -> at(start + i) == phrase.at(i)));
    }

    /** Whether a word starts or ends just before this letter. */
    boolean breaksBefore(int index) {
        return index == 0
                || index == size()
                || letters.get(index - 1).to() < letters.get(index).from();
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
