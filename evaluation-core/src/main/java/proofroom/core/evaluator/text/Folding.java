package proofroom.core.evaluator.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;

/** The form in which texts that read alike are equal, whatever their case or width. */
public final class Folding {
    private Folding() {}

    /** NFKC and full case folding: {@code Straße} and full-width {@code STRASSE} both give {@code strasse}. */
    public static String fold(String text) {
        Normalizer2 nfkc = Normalizer2.getNFKCInstance();
        // Folding can take a letter apart, so it is composed again afterwards.
        return nfkc.normalize(UCharacter.foldCase(nfkc.normalize(text), UCharacter.FOLD_CASE_DEFAULT));
    }
}
