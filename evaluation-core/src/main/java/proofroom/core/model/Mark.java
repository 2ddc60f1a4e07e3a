package proofroom.core.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A place in one of an item's files that a verdict points at: a region of a picture, or a stretch of time.
 *
 * @param file the file's position in the item's media
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Mark(
        int file, String label, @Nullable Box box, @Nullable Span span) {
    /** In pixels of the upright picture. */
    public record Box(double x, double y, double width, double height) {}

    /** In seconds from the start. A moment has both ends equal. */
    public record Span(double fromS, double toS) {
        public double lengthS() {
            return toS - fromS;
        }
    }

    public static Mark of(int file, String label, Box box) {
        return new Mark(file, label, box, null);
    }

    public static Mark of(int file, String label, Span span) {
        return new Mark(file, label, null, span);
    }
}
