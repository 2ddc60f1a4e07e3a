package proofroom.app.settings;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.scene.control.SplitPane;
import proofroom.app.LogFile;
import proofroom.app.task.TaskRunner;
import proofroom.core.model.Machine;
import proofroom.core.settings.TextValues;

/** Small preferences in the user's folder. Losing them loses no work, so a file that can't be read or written is passed over. */
public final class UserSettings {
    private static final int MAX_RECENT = 8;

    private final Path file;
    private final TaskRunner tasks;
    private final Properties values = new Properties();

    public UserSettings(Machine machine, TaskRunner tasks) {
        this.tasks = tasks;
        file = machine.home().resolve("settings.properties");
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                values.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                LogFile.unexpected(e);
            }
        }
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public double number(String key, double fallback) {
        return TextValues.number(get(key).orElse("")).orElse(fallback);
    }

    public boolean flag(String key) {
        return get(key).flatMap(TextValues::flag).orElse(false);
    }

    /** Kept in memory until {@link #save}. */
    public void put(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** The latest first. */
    public List<Path> recentProjects() {
        return get("recent").orElse("").lines().map(Path::of).toList();
    }

    public void addRecent(Path project) {
        put(
                "recent",
                Stream.concat(Stream.of(project), recentProjects().stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .map(Path::toString)
                        .collect(joining("\n")));
    }

    /** Puts a split pane's dividers where they were last, and keeps track of them. */
    public void remember(String key, SplitPane pane, double... usual) {
        for (int i = 0; i < usual.length; i++) {
            String name = key + "." + i;
            SplitPane.Divider divider = pane.getDividers().get(i);
            divider.setPosition(number(name, usual[i]));
            divider.positionProperty()
                    .addListener((property, old, position) ->
                            put(name, "%.4f".formatted(position.doubleValue()).replace(',', '.')));
        }
    }

    /** Writes to the disk, so not on the JavaFX thread. */
    public synchronized Path save() {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "settings", ".tmp");
            try (Writer writer = Files.newBufferedWriter(draft)) {
                values.store(writer, null);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LogFile.unexpected(e);
        }
        return file;
    }

    public void saveSoon() {
        tasks.save(this::save, saved -> {});
    }
}
