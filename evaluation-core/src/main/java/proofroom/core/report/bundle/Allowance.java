package proofroom.core.report.bundle;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;

/** Counts a bundle's unpacked bytes as they pass, since a zip file's own account of its sizes proves nothing. */
final class Allowance {
    static final int MOST_MB = 512;
    static final int MOST_MB_A_RECORD = 8;

    private final Path file;
    private long total;
    private long ofRecord;

    Allowance(Path file) {
        this.file = file;
    }

    void nextRecord() {
        ofRecord = 0;
    }

    void spend(int bytes) {
        total += bytes;
        ofRecord += bytes;
        if (total > (long) MOST_MB << 20 || ofRecord > (long) MOST_MB_A_RECORD << 20) {
            throw new SetupException(Message.of(
                    "%s is too large: a bundle holds at most %d MB unpacked, and %d MB for one item. Export fewer runs at a time, or withhold `content`.",
                    file, MOST_MB, MOST_MB_A_RECORD));
        }
    }

    InputStream watching(InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                spend(Math.max(0, count));
                return count;
            }
        };
    }
}
