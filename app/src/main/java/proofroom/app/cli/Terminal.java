package proofroom.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import proofroom.core.model.Json;
import proofroom.core.model.Language;
import proofroom.core.model.Message;

/** A command's two streams: its one answer goes to standard output, and all else to standard error. */
record Terminal(PrintWriter out, PrintWriter err, boolean json, Language language) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    /** Prints the document where JSON was asked for, and otherwise the text. */
    void answer(Object document, Supplier<Message> text) {
        if (json) {
            try {
                Json.printer(language).writeValue(out, document);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            out.println();
        } else {
            out.println(harmless(text.get().in(language).stripTrailing()));
        }
        out.flush();
    }

    Columns columns() {
        return new Columns(language);
    }

    void tell(Message message) {
        err.println(harmless(message.in(language)));
        err.flush();
    }

    /** A case's text must not be able to steer the terminal. */
    private static String harmless(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }
}
