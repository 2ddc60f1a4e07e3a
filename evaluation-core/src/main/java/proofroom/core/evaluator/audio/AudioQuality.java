package proofroom.core.evaluator.audio;

import static proofroom.core.evaluator.Findings.number;
import static proofroom.core.evaluator.Findings.percent;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.Bounds;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.Findings;
import proofroom.core.evaluator.NamedFile;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Subject;
import proofroom.core.media.Facts;
import proofroom.core.media.MediaFile;
import proofroom.core.model.Mark;
import proofroom.core.model.MediaRecord.Kind;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;

/** {@code audio_quality}: silence, clipping, loudness and the sound's format. */
record AudioQuality(
        Roles roles,
        @Nullable Double maxSilenceShare,
        @Nullable Double maxSilenceS,
        @Nullable Double maxClippedShare,
        Bounds lufs,
        @Nullable Integer sampleRate,
        @Nullable Integer channels)
        implements Check {
    static AudioQuality read(Settings settings) {
        var asked = new AudioQuality(
                Roles.read(settings),
                settings.get("max_silence_share").number(0, 1).orNull(),
                settings.get("max_silence_s")
                        .number(0, Double.POSITIVE_INFINITY)
                        .orNull(),
                settings.get("max_clipped_share").number(0, 1).orNull(),
                Bounds.read(settings, "lufs", Double.NEGATIVE_INFINITY),
                settings.get("sample_rate").integer(1, Integer.MAX_VALUE).orNull(),
                settings.get("channels").integer(1, Integer.MAX_VALUE).orNull());
        boolean bare = asked.equals(new AudioQuality(asked.roles, null, null, null, asked.lufs, null, null))
                && !asked.lufs.isSet();
        // With no limit at all, it would pass anything.
        return bare ? new AudioQuality(asked.roles, 0.8, null, 0.001, asked.lufs, null, null) : asked;
    }

    @Override
    public Verdict evaluate(Subject subject) throws InterruptedException {
        return subject.everyFile(roles, "audio", AudioQuality::hasSound, this::check);
    }

    private static boolean hasSound(MediaFile file) {
        return file.record().kind() != Kind.IMAGE && file.facts().hasAudio();
    }

    private Verdict check(NamedFile named) {
        Facts facts = named.file().facts();
        SoundAnalysis sound = named.file().measured(SoundAnalysis.class, SoundAnalysis::of);
        var findings = new Findings(named);
        findings.note("duration_s", sound.durationS());
        String silence = checkSilence(sound, findings);
        String clipping = checkClipping(sound, findings);
        String level = checkLoudness(sound.lufs(), findings);
        if (sampleRate != null && sampleRate != facts.sampleRate()) {
            findings.problem("Its sample rate is " + facts.sampleRate() + " Hz, not " + sampleRate + ".");
        }
        if (channels != null && channels != facts.channels()) {
            findings.problem("It has " + facts.channels() + (facts.channels() == 1 ? " channel" : " channels")
                    + ", not " + channels + ".");
        }
        return findings.verdict(level + ", " + silence + " silent and " + clipping + " clipped.");
    }

    private String checkSilence(SoundAnalysis sound, Findings findings) {
        List<Mark.Span> silences = sound.silences();
        double share = sound.silenceShare();
        findings.note("silence_share", share);
        findings.limitStretches("silent", silences, "max_silence_s", maxSilenceS);
        if (maxSilenceShare != null && share > maxSilenceShare) {
            findings.problem(
                    percent(share) + " of it is silent; `max_silence_share` allows " + percent(maxSilenceShare) + ".");
            findings.mark("silent", silences);
        }
        return percent(share);
    }

    private String checkClipping(SoundAnalysis sound, Findings findings) {
        double share = sound.clippedShare();
        findings.note("clipped_share", share);
        if (maxClippedShare != null && share > maxClippedShare) {
            findings.problem("%s of its samples are clipped, the first at %s s; `max_clipped_share` allows %s."
                    .formatted(percent(share), number(sound.clippings().get(0).fromS()), percent(maxClippedShare)));
            findings.mark("clipped", sound.clippings());
        }
        return percent(share);
    }

    private String checkLoudness(OptionalDouble measured, Findings findings) {
        measured.ifPresent(value -> findings.note("lufs", value));
        String said = measured.isPresent()
                ? "Its loudness is " + number(Math.round(measured.getAsDouble() * 100) / 100.0) + " LUFS"
                : "It is too quiet to have a loudness";
        lufs.check(measured.orElse(Double.NEGATIVE_INFINITY), said, findings);
        return said;
    }
}
