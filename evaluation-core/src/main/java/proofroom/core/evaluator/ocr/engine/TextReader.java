package proofroom.core.evaluator.ocr.engine;

import java.util.List;
import proofroom.core.media.Picture;

/** An engine with its models loaded. Several threads may read at once. */
public interface TextReader extends AutoCloseable {
    /** The lines of an opaque picture, in reading order. */
    List<TextLine> read(Picture picture) throws InterruptedException;

    @Override
    void close();
}
