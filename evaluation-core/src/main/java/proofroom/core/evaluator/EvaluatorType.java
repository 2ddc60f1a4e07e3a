package proofroom.core.evaluator;

import java.util.function.Function;
import proofroom.core.settings.Settings;

/**
 * A {@code type} of the project file.
 *
 * @param revision raised whenever a change to the code can change an answer, which retires the cached verdicts
 * @param reader reads the settings; it runs none of the project's code and opens no connection
 */
public record EvaluatorType(String name, int revision, Function<Settings, Evaluator> reader) {}
