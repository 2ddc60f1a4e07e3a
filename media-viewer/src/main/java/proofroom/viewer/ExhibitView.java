package proofroom.viewer;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaRecord;
import proofroom.viewer.load.Loaded;
import proofroom.viewer.load.Recording;
import proofroom.viewer.picture.Raster;
import proofroom.viewer.picture.Viewport;
import proofroom.viewer.picture.ZoomSurface;
import proofroom.viewer.playback.Mixer;
import proofroom.viewer.playback.Player;
import proofroom.viewer.playback.Track;
import proofroom.viewer.timeline.RecordingTimeline;

/** One file: its name, its picture or timeline, and its facts. It is reused from item to item. */
final class ExhibitView extends VBox {
    private static final Strings STRINGS = Strings.of(ExhibitView.class);

    private final Mixer mixer;
    private final ObservableBooleanValue factsHidden;
    private final Label name = Look.label("exhibit-name");
    private final Label fileName = Look.label("file-name");
    private final Readout frame = new Readout(Pos.CENTER_RIGHT);
    private final ToggleButton listen =
            Look.toggle(Feather.HEADPHONES, STRINGS.get("listen"), ViewerCommand.SWITCH_SIDE);
    private final StackPane stage = new StackPane();
    private final ZoomSurface surface;
    private final RecordingTimeline timeline;
    private final Label facts = Look.label("facts");
    private @Nullable CaptionedFile exhibit;
    private @Nullable Loaded loaded;
    private @Nullable Track track;
    private boolean blind;
    private boolean lent;

    ExhibitView(Viewport viewport, Player player, BooleanProperty spectrogram, ObservableBooleanValue factsHidden) {
        this.factsHidden = factsHidden;
        mixer = player.mixer();
        surface = new ZoomSurface(viewport);
        timeline = new RecordingTimeline(player, spectrogram);
        getStyleClass().add("exhibit");
        setMinSize(0, 0);
        var header = new HBox(name, fileName, frame, listen);
        header.getStyleClass().add("header");
        header.setMinHeight(USE_PREF_SIZE);
        // The file's name takes what room is left, and is the first to give it up.
        fileName.setMinWidth(0);
        fileName.setPrefWidth(0);
        fileName.setMaxWidth(Double.MAX_VALUE);
        fileName.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox.setHgrow(fileName, Priority.ALWAYS);
        stage.getStyleClass().add("stage");
        stage.setMinSize(0, 0);
        stage.setPrefSize(0, 0);
        setVgrow(stage, Priority.ALWAYS);
        facts.setWrapText(true);
        facts.setMinHeight(USE_PREF_SIZE);
        Hint.give(facts, "");
        getChildren().addAll(header, stage, timeline, facts);

        listen.setOnAction(event -> hear());
        timeline.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hear());
        mixer.heardProperty().addListener((property, before, now) -> showWhoIsHeard());
    }

    /**
     * @param shown null where there is no file
     * @param content null while it loads
     */
    void show(@Nullable CaptionedFile shown, @Nullable Loaded content) {
        exhibit = shown;
        loaded = content;
        track = null;
        surface.show(rasterOf(content));
        timeline.clear();
        frame.setText("");
        refresh();
    }

    /** Gets its recording ready for a player, where it has one. */
    Optional<Track> prepare(Consumer<Loaded.Unavailable> failed) {
        if (loaded instanceof Recording recording) {
            int frames =
                    recording.video().map(video -> video.reader().frameCount()).orElse(0);
            frame.reserve(STRINGS.get("frame", frames, frames, Units.clock(recording.lengthS())));
            track = new Track(
                    recording,
                    offersSound(),
                    surface,
                    at -> frame.setText(STRINGS.get("frame", at.number() + 1, frames, Units.clock(at.timeS()))),
                    failed);
            timeline.show(recording, factsHidden.get(), failed);
        }
        return Optional.ofNullable(track);
    }

    void setBlind(boolean hideNames) {
        blind = hideNames;
        refresh();
    }

    /** While its surface is shown elsewhere, it keeps only its name, timeline and facts. */
    void setSurfaceLent(boolean elsewhere) {
        lent = elsewhere;
        refresh();
    }

    void setMarks(List<Mark> marks, @Nullable Mark selected) {
        surface.setMarks(marks, selected);
        timeline.setMarks(marks, selected);
    }

    void hear() {
        if (track != null) {
            mixer.hear(track);
        }
        showWhoIsHeard();
    }

    ZoomSurface surface() {
        return surface;
    }

    Optional<CaptionedFile> exhibit() {
        return Optional.ofNullable(exhibit);
    }

    Optional<Raster> picture() {
        return Optional.ofNullable(rasterOf(loaded));
    }

    boolean plays() {
        return loaded instanceof Recording;
    }

    /** While facts are hidden, a video with no sound track passes for one with a silent track. */
    boolean offersSound() {
        return loaded instanceof Recording recording
                && (factsHidden.get() || recording.waveform().isPresent());
    }

    boolean isSound() {
        return exhibit != null && exhibit.record().kind() == MediaRecord.Kind.AUDIO;
    }

    void showWhoIsHeard() {
        boolean choice = track != null && mixer.audibleCount() > 1 && track.offersSound();
        Look.showIf(listen, choice);
        listen.setSelected(choice && Objects.equals(track, mixer.heardProperty().get()));
        timeline.setOpacity(choice && isSound() && !listen.isSelected() ? 0.55 : 1);
        double trim = track == null ? 0 : mixer.trimDb(track);
        listen.setText(trim <= -0.05 ? STRINGS.get("trim", trim) : null);
    }

    private static @Nullable Raster rasterOf(@Nullable Loaded content) {
        if (content instanceof Loaded.Still still) {
            return still.raster();
        } else if (content instanceof Loaded.Draft draft) {
            return draft.raster();
        }
        return content instanceof Recording recording
                ? recording.video().map(Recording.Video::poster).orElse(null)
                : null;
    }

    private void refresh() {
        String path = exhibit == null || blind ? null : exhibit.record().path();
        name.setText(exhibit == null ? "" : exhibit.name());
        fileName.setText(path == null ? "" : path.substring(path.lastIndexOf('/') + 1));
        surface.setAccessibleText(name.getText());
        showFacts(path);

        boolean onlySound = plays() && picture().isEmpty();
        Look.showIf(stage, !lent && !onlySound);
        Look.showIf(timeline, plays());
        Look.showIf(frame, plays() && !onlySound && !factsHidden.get());
        setVgrow(timeline, onlySound ? Priority.ALWAYS : Priority.NEVER);
        Node centre = lent || onlySound ? null : centre(path);
        if (centre == null) {
            stage.getChildren().clear();
        } else if (!stage.getChildren().contains(centre)) {
            stage.getChildren().setAll(centre);
        }
        showWhoIsHeard();
    }

    private void showFacts(@Nullable String path) {
        if (exhibit == null) {
            facts.setText("");
            facts.setAccessibleHelp("");
        } else if (factsHidden.get()) {
            facts.setText(FactsLine.lengthOnly(loaded));
            facts.setAccessibleHelp(STRINGS.get("facts.hidden"));
        } else {
            facts.setText(FactsLine.of(exhibit.record(), loaded));
            facts.setAccessibleHelp((path == null ? "" : path + "\n") + "SHA-256 "
                    + exhibit.record().sha256());
        }
    }

    private Node centre(@Nullable String path) {
        if (exhibit == null) {
            return Notice.noFile();
        } else if (loaded instanceof Loaded.Unavailable why) {
            // A decoder's own words name the format.
            return Notice.of(factsHidden.get() ? new Loaded.Unavailable(why.reason(), "") : why, path);
        }
        return loaded == null ? Notice.loading() : surface;
    }
}
