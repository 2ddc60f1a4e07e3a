package proofroom.core.system;

import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;

/**
 * A named source of outputs. Each setting under comparison is one.
 *
 * @param metadata its settings, such as the number of steps
 * @param samples how many items there should be for each case
 */
public record SystemUnderTest(String name, @Nullable String version, Data metadata, int samples, Source source) {}
