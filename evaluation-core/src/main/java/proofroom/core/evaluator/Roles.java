package proofroom.core.evaluator;

import proofroom.core.model.MediaRecord.Role;
import proofroom.core.settings.Settings;

/** Which of an item's files an evaluator reads. */
public enum Roles {
    OUTPUT,
    INPUT,
    ALL;

    public static Roles read(Settings settings) {
        return settings.get("role").choice(Roles.class).orElse(OUTPUT);
    }

    public boolean include(Role role) {
        return this == ALL || (this == INPUT) == (role == Role.INPUT);
    }
}
