package proofroom.core.evaluator.judge.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** How many tokens a text makes, without knowing the model's tokenizer. */
public final class Tokens {
    private static final String SYLLABLES = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}";
    /** About the most that one token holds: two syllables, a word, three digits, or marks that lead into no word. */
    private static final Pattern PIECE = Pattern.compile("[" + SYLLABLES + "]{1,2}|[\\p{L}\\p{M}&&[^" + SYLLABLES
            + "]]{1,16}|\\p{N}{1,3}|[\\p{P}\\p{S}]{1,64}+(?!\\p{L})");

    private Tokens() {}

    /** A lower bound, whatever the tokenizer. */
    static long fewest(String text) {
        return pieces(text) * 4 / 5;
    }

    /** A typical count. Words come to about four bytes a token, and numbers and marks to less. */
    public static int usual(String text) {
        return (int) Math.max(text.getBytes(UTF_8).length / 4, pieces(text) * 5 / 4);
    }

    private static long pieces(String text) {
        return PIECE.matcher(text).results().count();
    }
}
