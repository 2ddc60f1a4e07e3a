package proofroom.viewer;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import proofroom.viewer.picture.Wipe;

/**
 * Two files against each other. Pictures share their zoom, side by side, as a wipe or as a difference. Sounds are
 * switched at one position with their loudness matched, and videos are kept together by time. Confined to the JavaFX thread.
 */
public final class ComparePane extends StackPane {
    private static final Strings STRINGS = Strings.of(ComparePane.class);

    private enum View {
        SIDE_BY_SIDE,
        WIPE,
        DIFFERENCE
    }

    private final Board board;
    private final Shelf shelf = new Shelf();
    private final Wipe wipe = new Wipe();
    private final DifferenceView difference;
    private final Map<View, ToggleButton> buttons = new EnumMap<>(View.class);
    private final HBox choices = ControlBar.group();
    private List<ExhibitView> sides = List.of();
    // It outlasts items to which it does not apply.
    private View chosen = View.SIDE_BY_SIDE;

    public ComparePane(MediaLibrary library) {
        board = new Board(library, this::arrange);
        board.player().mixer().matchLoudness(true);
        difference = new DifferenceView(library, board.viewport());
        for (View view : View.values()) {
            String name = STRINGS.get("view." + view.name().toLowerCase(Locale.ROOT));
            ToggleButton button = Look.toggle(null, name, ViewerCommand.NEXT_VIEW);
            button.setText(name);
            button.setOnAction(event -> choose(view));
            buttons.put(view, button);
            choices.getChildren().add(button);
        }
        board.controls().getChildren().add(0, choices);
        board.setCenter(shelf);
        getChildren().add(board);
    }

    /** A side that is null says in its place that it has no file. */
    public void show(@Nullable CaptionedFile a, @Nullable CaptionedFile b) {
        board.show(Arrays.asList(a, b));
    }

    /** Also frees the decoders. */
    public void clear() {
        board.show(List.of());
    }

    /** True only while each side that has a file has been verified and is on screen. */
    public ReadOnlyBooleanProperty shownProperty() {
        return board.shownProperty();
    }

    /** {@link ViewerCommand#SWITCH_SIDE} switches the sound; without two sounds it flips between the pictures in one place. */
    public void perform(ViewerCommand command) {
        List<View> possible = possibleViews();
        if (command == ViewerCommand.NEXT_VIEW && possible.size() > 1) {
            choose(possible.get((possible.indexOf(currentView()) + 1) % possible.size()));
        } else if (command == ViewerCommand.SWITCH_SIDE
                && possible.contains(View.WIPE)
                && board.player().mixer().audibleCount() < 2) {
            if (currentView() != View.WIPE) {
                choose(View.WIPE);
            }
            wipe.flip();
        } else {
            board.perform(command);
        }
    }

    private void choose(View view) {
        chosen = view;
        wipe.centre();
        board.arrange();
    }

    private List<View> possibleViews() {
        if (sides.isEmpty() || !sides.stream().allMatch(side -> side.picture().isPresent())) {
            return List.of(View.SIDE_BY_SIDE);
        }
        return sides.stream().anyMatch(ExhibitView::plays)
                ? List.of(View.SIDE_BY_SIDE, View.WIPE)
                : List.of(View.values());
    }

    private View currentView() {
        return possibleViews().contains(chosen) ? chosen : View.SIDE_BY_SIDE;
    }

    private void arrange(List<ExhibitView> views) {
        sides = views;
        View view = currentView();
        Look.showIf(choices, possibleViews().size() > 1);
        buttons.forEach((each, button) -> {
            Look.showIf(button, possibleViews().contains(each));
            button.setSelected(each == view);
        });
        sides.forEach(side -> side.setSurfaceLent(view != View.SIDE_BY_SIDE));
        difference.clear();
        if (view == View.SIDE_BY_SIDE) {
            shelf.hold(sides);
            board.setCenter(shelf);
            return;
        }
        CaptionedFile a = sides.get(0).exhibit().orElseThrow();
        CaptionedFile b = sides.get(1).exhibit().orElseThrow();
        if (view == View.WIPE) {
            wipe.show(a.name(), sides.get(0).surface(), b.name(), sides.get(1).surface());
        } else {
            difference.show(a.record(), b.record());
        }
        board.setCenter(overCaptions(view == View.WIPE ? wipe : difference));
    }

    private Node overCaptions(Region stage) {
        var grid = new GridPane();
        for (ExhibitView side : sides) {
            var half = new ColumnConstraints();
            half.setPercentWidth(50);
            grid.getColumnConstraints().add(half);
            grid.addRow(0, side);
        }

        grid.setMinHeight(USE_PREF_SIZE);
        stage.setPrefHeight(0);
        VBox.setVgrow(stage, Priority.ALWAYS);
        return new VBox(stage, grid);
    }
}
