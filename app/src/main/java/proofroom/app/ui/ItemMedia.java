package proofroom.app.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Item;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.MediaRecord.Role;
import proofroom.viewer.CaptionedFile;
import proofroom.viewer.Strings;

/** An item's files as the viewer takes them. */
public final class ItemMedia {
    private static final Strings STRINGS = Strings.of(ItemMedia.class);

    private ItemMedia() {}

    /** In the item's order, which is the one that marks count in. Each is named by its role, never by its path. */
    public static List<CaptionedFile> of(Item item) {
        List<Role> roles = item.media().stream().map(MediaRecord::role).toList();
        List<CaptionedFile> exhibits = new ArrayList<>();
        for (int i = 0; i < roles.size(); i++) {
            Role role = roles.get(i);
            String number = Collections.frequency(roles, role) > 1
                    ? " " + Collections.frequency(roles.subList(0, i + 1), role)
                    : "";
            exhibits.add(new CaptionedFile(
                    STRINGS.get("case." + Json.name(role)) + number,
                    item.media().get(i)));
        }
        return exhibits;
    }

    /** The file that stands for an item in a list: its first output, or else its first input. */
    public static @Nullable MediaRecord cover(Item item) {
        return item.media().stream()
                .filter(file -> file.role() == Role.OUTPUT || item.output().absence() == null)
                .min(Comparator.comparing(file -> file.role() != Role.OUTPUT))
                .orElse(null);
    }
}
