package proofroom.core.evaluator.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import org.apache.commons.lang3.StringUtils;

/** The form in which texts that read alike are equal, whatever their case or width. */
public final class Folding {
    private Folding() {}

    /** NFKC and full case folding: {@code Straße} and full-width {@code STRASSE} both give {@code strasse}. */
    public static String fold(String text) {
        Normalizer2 nfkc = Normalizer2.getNFKCInstance();
        // Folding can take a letter apart, so it is composed again afterwards.
        return nfkc.normalize(UCharacter.foldCase(nfkc.normalize(text), UCharacter.FOLD_CASE_DEFAULT));
    }

    /** Folded, with a keyboard's quotation marks and hyphen in place of a typesetter's marks, dashes and minus sign. */
    public static String asTyped(String text) {
        // NFKC takes an acute accent apart, and a double prime too, so these go first.
        String quoted = StringUtils.replaceChars(text, "‘’‚‛ʼ´`′“”„‟″", "'".repeat(8) + "\"".repeat(5));
        return StringUtils.replaceChars(fold(quoted), "‐‒–—―−", "------");
    }
}
