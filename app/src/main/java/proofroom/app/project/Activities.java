package proofroom.app.project;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import proofroom.app.ui.Background;
import proofroom.app.ui.Dialogs;
import proofroom.viewer.Strings;

/** The long work under way, which the status bar shows with its progress and a way to cancel. */
public final class Activities {
    private static final Strings STRINGS = Strings.of(Activities.class);

    /** Runs off the JavaFX thread, and is cancelled by interruption. */
    public interface Work<T> {
        T run(Activity activity) throws InterruptedException, IOException;
    }

    private final ObservableList<Activity> running = FXCollections.observableArrayList();
    private final StringProperty notice = new SimpleStringProperty("");
    private final OutputLog log = new OutputLog();
    private final Map<Activity, CompletableFuture<Boolean>> ends = new ConcurrentHashMap<>();

    /** The result comes on the JavaFX thread. A failure is shown in a dialog. */
    public <T> void start(String title, Work<T> work, Consumer<T> done) {
        start(title, work, done, () -> {});
    }

    /** @param ended runs first, however the work ended */
    public <T> void start(String title, Work<T> work, Consumer<T> done, Runnable ended) {
        Activity activity = new Activity(title);
        CompletableFuture<Boolean> end = new CompletableFuture<>();
        ends.put(activity, end);
        running.add(activity);
        notice.set("");
        Background.run(
                () -> {
                    try {
                        return activity.perform(work);
                    } finally {
                        ends.remove(activity);
                        end.complete(true);
                    }
                },
                result -> {
                    running.remove(activity);
                    ended.run();
                    done.accept(result);
                },
                failure -> {
                    running.remove(activity);
                    ended.run();
                    if (failure instanceof InterruptedException) {
                        tell(STRINGS.get("cancelled"));
                    } else {
                        Dialogs.failure(failure);
                    }
                });
    }

    /** A few words in the status bar, which need no answer. */
    public void tell(String text) {
        notice.set(text);
    }

    public ObservableList<Activity> running() {
        return running;
    }

    public ReadOnlyStringProperty noticeProperty() {
        return notice;
    }

    /** What the project's own code has printed. */
    public OutputLog log() {
        return log;
    }

    /** Cancels everything, and in the background runs something once all of it has ended. Any thread may call it. */
    public void cancelAll(Runnable then) {
        List<CompletableFuture<Boolean>> pending = List.copyOf(ends.values());
        ends.keySet().forEach(Activity::cancel);
        Thread closer = new Thread(
                () -> {
                    pending.forEach(CompletableFuture::join);
                    then.run();
                },
                "closing");
        closer.start();
    }
}
