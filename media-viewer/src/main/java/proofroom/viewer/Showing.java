package proofroom.viewer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.viewer.load.Lane;
import proofroom.viewer.load.Loaded;
import proofroom.viewer.load.Recording;

/** One set of files on its way to the screen, and then on it. Confined to the JavaFX thread. */
final class Showing {
    private final List<@Nullable CaptionedFile> exhibits;
    private final Map<Integer, Loaded> arrived = new HashMap<>();
    private final List<Lane.Request> requests = new ArrayList<>();

    /** @param exhibits null for an empty place */
    Showing(List<@Nullable CaptionedFile> exhibits) {
        this.exhibits = exhibits;
    }

    /** @param progress runs as each draft or file arrives */
    void load(MediaLibrary library, Runnable progress) {
        for (int i = 0; i < exhibits.size(); i++) {
            int index = i;
            CaptionedFile exhibit = exhibits.get(index);
            if (exhibit != null && !arrived.containsKey(index)) {
                requests.add(library.load(exhibit.record(), loaded -> {
                    arrived.put(index, loaded);
                    progress.run();
                }));
            }
        }
    }

    List<@Nullable CaptionedFile> exhibits() {
        return exhibits;
    }

    @Nullable
    Loaded content(int index) {
        return arrived.get(index);
    }

    /** Whether each file is ready, or known to be unavailable. */
    boolean isSettled() {
        return arrived.size() == exhibits.stream().filter(Objects::nonNull).count()
                && arrived.values().stream().noneMatch(Loaded.Draft.class::isInstance);
    }

    /** Whether there are files, and all of them can be shown. */
    boolean isWhole() {
        return isSettled()
                && !arrived.isEmpty()
                && arrived.values().stream().noneMatch(Loaded.Unavailable.class::isInstance);
    }

    Stream<Recording> recordings() {
        return arrived.values().stream().filter(Recording.class::isInstance).map(Recording.class::cast);
    }

    /** The same files, not yet loaded, less one that has failed while it played. */
    Showing without(int index, Loaded.Unavailable why) {
        var rest = new Showing(exhibits);
        rest.arrived.putAll(arrived);
        rest.arrived.values().removeIf(loaded -> !(loaded instanceof Loaded.Unavailable));
        rest.arrived.put(index, why);
        return rest;
    }

    void release() {
        requests.forEach(Lane.Request::cancel);
        arrived.values().forEach(Loaded::release);
    }
}
