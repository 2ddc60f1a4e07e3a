package proofroom.core.model;

import java.util.List;

/**
 * One row of the dataset.
 *
 * @param media paths of input files, as the dataset gives them
 * @param smoke whether the case runs and shows but counts in no rate, comparison or sample
 */
public record Case(String id, Data input, Data expected, Data metadata, List<String> media, boolean smoke) {
    public Case {
        media = List.copyOf(media);
    }

    public static Case of(String id) {
        return new Case(id, Data.EMPTY, Data.EMPTY, Data.EMPTY, List.of(), false);
    }

    public Case asSmoke() {
        return new Case(id, input, expected, metadata, media, true);
    }

    public Case withExpected(Data newExpected) {
        return new Case(id, input, newExpected, metadata, media, smoke);
    }
}
