package proofroom.viewer;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.layout.StackPane;
import proofroom.core.model.Mark;

/** Shows an item's files together, with one zoom and one playhead. Confined to the JavaFX thread. */
public final class MediaPane extends StackPane {
    private final Board board;

    public MediaPane(MediaLibrary library) {
        var shelf = new Shelf();
        board = new Board(library, shelf::hold);
        board.setCenter(shelf);
        getChildren().add(board);
    }

    /** Stops what is playing and drops the marks. Files that are on screen already are verified again and play on. */
    public void show(List<CaptionedFile> exhibits) {
        board.show(List.copyOf(exhibits));
    }

    /** Also frees the decoders. */
    public void clear() {
        board.show(List.of());
    }

    /** While blind, no path or file name is anywhere in the scene. The exhibits' own names still show. */
    public void setBlind(boolean blind) {
        board.setBlind(blind);
    }

    /**
     * While facts are hidden, files of one kind and length are shown alike, whatever their format, size, frame rate,
     * sample rate or tracks: any of those can tell which system made a file. A change clears the pane.
     */
    public void setFactsHidden(boolean hidden) {
        board.setFactsHidden(hidden);
    }

    /** {@link Mark#file} is a position among the exhibits. Call it after {@link #show}; loading may still go on. */
    public void setMarks(List<Mark> marks) {
        board.setMarks(marks);
    }

    /** Highlights a mark, and seeks or pans to it. */
    public void reveal(Mark mark) {
        board.reveal(mark);
    }

    /** True only while there are exhibits, and each has been verified and is on screen. */
    public ReadOnlyBooleanProperty shownProperty() {
        return board.shownProperty();
    }

    /** A command that does not apply to what is shown does nothing. */
    public void perform(ViewerCommand command) {
        board.perform(command);
    }
}
