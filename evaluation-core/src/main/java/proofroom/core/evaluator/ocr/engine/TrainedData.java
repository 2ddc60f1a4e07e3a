package proofroom.core.evaluator.ocr.engine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Tesseract's model file: the number of its parts, the offset of each (-1 for an absent one), and then the parts. */
public final class TrainedData {
    private static final int CHARACTERS_PART = 21;

    /** The part opens with its length in lines, and three entries that stand for no character. */
    private static final int OPENING_LINES = 4;

    private TrainedData() {}

    /** What the neural recogniser can give, read without loading Tesseract. Empty where the file has no such list. */
    public static List<String> characters(byte[] file) {
        ByteBuffer table = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long from = table.getLong(Integer.BYTES + CHARACTERS_PART * Long.BYTES);
        long to = table.getLong(Integer.BYTES + (CHARACTERS_PART + 1) * Long.BYTES);
        if (table.getInt(0) <= CHARACTERS_PART + 1 || from < 0 || to < from || to > file.length) {
            return List.of();
        }
        return new String(file, (int) from, (int) (to - from), StandardCharsets.UTF_8)
                .lines()
                .skip(OPENING_LINES)
                .map(line -> line.split(" ", 2)[0])
                .toList();
    }
}
