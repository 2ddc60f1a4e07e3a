package proofroom.app.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import proofroom.core.model.Json;

/** A command's two streams: its one answer goes to standard output, and all else to standard error. */
record Terminal(PrintWriter out, PrintWriter err, boolean json) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    /** Prints the document where JSON was asked for, and otherwise the text. */
    void answer(Object document, Supplier<String> text) {
        if (json) {
            try {
                Json.MAPPER
                        .writerWithDefaultPrettyPrinter()
                        .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                        .writeValue(out, document);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            out.println();
        } else {
            out.println(harmless(text.get().stripTrailing()));
        }
        out.flush();
    }

    void tell(String message) {
        err.println(harmless(message));
        err.flush();
    }

    /** A case's text must not be able to steer the terminal. */
    private static String harmless(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }
}
