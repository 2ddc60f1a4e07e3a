package proofroom.core.system;

import java.util.function.Function;
import proofroom.core.settings.Settings;

/**
 * One way to get outputs, chosen by a key of the system's settings, such as {@code files}.
 *
 * @param reader reads the settings; it runs none of the project's code and opens no connection
 */
public record SourceType(String key, Function<Settings, Source> reader) {}
