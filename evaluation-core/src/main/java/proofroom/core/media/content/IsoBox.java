package proofroom.core.media.content;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A box of the container that MP4, MOV, AVIF and HEIC share, from the start of its body to its end. */
public record IsoBox(String type, long start, long end) {
    /**
     * The boxes in a range of bytes, up to the first thing that is not one. The last may claim to end beyond the range.
     */
    public static List<IsoBox> within(Content content, long start, long end) {
        List<IsoBox> boxes = new ArrayList<>();
        for (long at = start; at + 8 <= Math.min(end, content.size()); ) {
            long size = content.unsignedInt(at);
            int header = size == 1 ? 16 : 8;
            size = size == 1 ? content.slice(at + 8, 8).getLong() : size == 0 ? end - at : size;
            if (size < header || at + size < 0) {
                break;
            }
            boxes.add(new IsoBox(content.text(at + 4, 4), at + header, at + size));
            at += size;
        }
        return boxes;
    }

    /** The children of a box whose body starts with a version and flags. */
    public Stream<IsoBox> children(Content content, String ofType) {
        return within(content, start + 4, end).stream().filter(box -> box.type.equals(ofType));
    }
}
