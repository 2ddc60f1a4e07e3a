package proofroom.core.evaluator.judge;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.NamedFile;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Subject;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.media.Facts;
import proofroom.core.media.MediaFile;
import proofroom.core.model.MediaRecord;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;

/**
 * What of an item's media reaches a judge, and in which form.
 *
 * @param media null where the project does not say, which will do only for items without media
 */
record JudgeMedia(
        @Nullable Media media,
        FrameTimes frames,
        boolean nativeAudio,
        @Nullable Transcriber transcriber) {
    enum Media {
        INPUT,
        OUTPUT,
        ALL,
        NONE
    }

    private enum Audio {
        TRANSCRIPT,
        NATIVE
    }

    static JudgeMedia read(Settings settings, Provider provider) {
        Setting audio = settings.get("audio");
        boolean nativeAudio = audio.choice(Audio.class).orElse(Audio.TRANSCRIPT) == Audio.NATIVE;
        if (nativeAudio && provider == Provider.ANTHROPIC) {
            throw audio.mistake("can't be `native`: Anthropic's models take no sound. Give a `transcriber` instead.");
        }
        Optional<Transcriber> transcriber =
                settings.get("transcriber").section().map(Transcriber::read);
        return new JudgeMedia(
                settings.get("media").choice(Media.class).orNull(),
                FrameTimes.read(settings.get("video_frames")),
                nativeAudio,
                nativeAudio ? null : transcriber.orElse(null));
    }

    /** Empty where the judge is shown no media. */
    Optional<Roles> roles() {
        return Optional.ofNullable(media)
                .filter(chosen -> chosen != Media.NONE)
                .map(chosen -> Roles.valueOf(chosen.name()));
    }

    boolean hears() {
        return nativeAudio || transcriber != null;
    }

    List<NamedFile> files(Subject subject) {
        return roles().map(subject::files).orElse(List.of());
    }

    int pictures(List<NamedFile> files) {
        return files.stream().mapToInt(named -> pictures(named.file())).sum();
    }

    private int pictures(MediaFile file) {
        Facts facts = file.facts();
        return facts.animated() ? frames.count() : file.record().kind() == MediaRecord.Kind.IMAGE ? 1 : 0;
    }
}
