package proofroom.core.settings;

import proofroom.core.model.Message;

/** The numbers that a setting allows. Both ends are included, and one beyond what an {@code int} holds is no limit. */
record Range(double min, double max, boolean whole) {
    boolean contains(double number) {
        return number >= min && number <= max && (!whole || number == Math.rint(number));
    }

    /** Such as "a whole number from 0 to 64". */
    Message describe() {
        Message noun = whole ? Message.of("a whole number") : Message.of("a number");
        if (hasMin() && hasMax()) {
            return Message.of("%s from %s to %s", noun, TextValues.plain(min), TextValues.plain(max));
        }
        if (hasMin()) {
            return Message.of("%s of at least %s", noun, TextValues.plain(min));
        }
        return hasMax() ? Message.of("%s of at most %s", noun, TextValues.plain(max)) : noun;
    }

    /** Such as "0 … 64"; empty unless both ends are limits. */
    String brief() {
        return hasMin() && hasMax() ? TextValues.plain(min) + " … " + TextValues.plain(max) : "";
    }

    private boolean hasMin() {
        return min > Integer.MIN_VALUE;
    }

    private boolean hasMax() {
        return max < Integer.MAX_VALUE;
    }
}
