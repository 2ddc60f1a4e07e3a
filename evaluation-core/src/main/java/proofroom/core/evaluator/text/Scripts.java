package proofroom.core.evaluator.text;

/** Character classes for patterns that must know where a word ends. */
public final class Scripts {
    /** A letter of a script that is written without spaces between its words. Korean has spaces. */
    static final String UNSPACED = "[[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ーｰ\\p{IsBopomofo}\\p{IsThai}\\p{IsLao}"
            + "\\p{IsKhmer}\\p{IsMyanmar}\\p{IsTibetan}]&&[^\\p{Nd}\\p{P}]]";

    /** A digit, or a letter or accent of any other script. */
    public static final String IN_WORD = "[[\\p{L}\\p{M}\\p{N}]&&[^" + UNSPACED + "]]";

    private Scripts() {}
}
