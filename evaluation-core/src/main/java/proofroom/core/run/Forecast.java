package proofroom.core.run;

import org.jspecify.annotations.Nullable;

/**
 * What a run would ask of one model judge.
 *
 * @param calls those that are not cached
 * @param images in those calls, frames included; null where the outputs have yet to be made
 * @param cached the items that need no call; 0 where the outputs have yet to be made
 */
public record Forecast(
        String criterion, int calls, @Nullable Integer images, int cached) {}
