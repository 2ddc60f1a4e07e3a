package proofroom.core.evaluator.judge.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.settings.YamlEntry;

/** A server's {@code base_url}, however much of a request's address was pasted into it. */
record Address(String base, @Nullable String query) {
    private static final Pattern REQUEST_PATH =
            Pattern.compile("(/chat/completions|/messages|/audio/transcriptions)?/*$");

    static Address read(YamlEntry setting, String typed, Provider provider) {
        URI uri;
        try {
            uri = new URI(typed.strip()).parseServerAuthority();
        } catch (URISyntaxException e) {
            throw notAnAddress(setting);
        }
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        if (!Set.of("http", "https").contains(scheme) || uri.getHost() == null || uri.getPort() > 65_535) {
            throw notAnAddress(setting);
        }
        if (uri.getRawUserInfo() != null) {
            throw setting.mistake(
                    Message.of("must not hold a password. Put the key in a variable, and name it in `api_key_env`."));
        }
        String path = REQUEST_PATH.matcher(uri.getRawPath()).replaceFirst("");
        // Anthropic's own documents give the address without it.
        String version = provider == Provider.ANTHROPIC && !path.endsWith("/v1") ? "/v1" : "";
        return new Address(scheme + "://" + uri.getRawAuthority() + path + version, uri.getRawQuery());
    }

    private static SetupException notAnAddress(YamlEntry setting) {
        return setting.mistake(Message.of("must be a web address, such as http://localhost:11434/v1."));
    }

    URI resolve(String path) {
        return URI.create(base + path + (query == null ? "" : "?" + query));
    }
}
