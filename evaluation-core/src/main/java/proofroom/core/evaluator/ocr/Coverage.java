package proofroom.core.evaluator.ocr;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The required phrases, looked for in the lines that were read.
 *
 * @param extraText what belongs to no phrase and no near miss, line by line
 * @param extraCharacters its length without white space
 */
record Coverage(List<Phrase> phrases, List<String> extraText, int extraCharacters) {
    /** No phrase may be blank. */
    static Coverage of(List<String> required, List<String> lines) {
        var text = new Letters(String.join("\n", lines));
        var claimed = new BitSet();
        Phrase[] phrases = new Phrase[required.size()];
        // Long phrases choose first, so that SALE does not claim the end of BIG SALE when it has a line of its own.
        IntStream.range(0, phrases.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> -required.get(i).length()))
                .forEachOrdered(i -> phrases[i] = claim(required.get(i), text, claimed));
        return new Coverage(List.of(phrases), unclaimed(lines, text, claimed), text.size() - claimed.cardinality());
    }

    private static Phrase claim(String expected, Letters text, BitSet claimed) {
        var phrase = new Letters(expected);
        int size = phrase.size();
        Optional<Integer> place = text.placesOf(phrase)
                .boxed()
                .min(Comparator.<Integer, Boolean>comparing(at -> text.cutWord(at, at + size))
                        .thenComparingInt(at -> claimed.get(at, at + size).cardinality())
                        .thenComparing(at -> !(text.breaksBefore(at) && text.breaksBefore(at + size))));
        if (place.isPresent()) {
            int from = place.get();
            int to = from + size;
            claimed.set(from, to);
            String inside = text.cutWord(from, to) ? text.wholeWords(from, to) : null;
            return new Phrase(expected, true, text.written(from, to), null, inside);
        }
        Optional<NearMiss> near = NearMiss.find(phrase, text);
        near.ifPresent(miss -> claimed.set(miss.from(), miss.to()));
        return near.map(miss ->
                        new Phrase(expected, false, text.written(miss.from(), miss.to()), miss.difference(), null))
                .orElse(new Phrase(expected, false, null, null, null));
    }

    private static List<String> unclaimed(List<String> lines, Letters text, BitSet claimed) {
        List<String> extra = new ArrayList<>();
        int lineEnd = 0;
        for (String line : lines) {
            int from = claimed.nextClearBit(lineEnd);
            lineEnd += new Letters(line).size();
            while (from < lineEnd) {
                int next = claimed.nextSetBit(from);
                int to = next < 0 ? lineEnd : Math.min(next, lineEnd);
                extra.add(text.written(from, to));
                from = claimed.nextClearBit(to);
            }
        }
        return extra;
    }

    int found() {
        return (int) phrases.stream().filter(Phrase::found).count();
    }

    double share() {
        return (double) found() / phrases.size();
    }

    double wholeShare() {
        return (double) phrases.stream().filter(Phrase::foundWhole).count() / phrases.size();
    }
}
