# shellcheck shell=sh disable=SC2154
# Starts Proofroom. A checkout's launcher and a package's both set these, and then read this file:
#   java       the java program
#   classpath  the jars
#   options    jvm.options
#   natives    the folder with SQLite's library, which would otherwise be unpacked at every start
#   cache      a folder for the class archive; where it can't be written, starting is only slower

# Without a UTF-8 locale Java can't open a file whose name is not ASCII. The user's language is kept.
case ${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}} in
    ko*) language=ko ;;
    *) language=en ;;
esac
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
fi

# Class-data sharing: Java starts about twice as fast from an archive of the classes that it will load. A command
# lists the classes that it loads, and when it has ended they join the archive, in the background. That is repeated
# until the command brings nothing new. The window always goes on, as a screen may first be opened months later.

# An archive suits one Java and one set of jars, so it is kept in a folder that is named for their sizes and times.
fingerprint() (
    IFS=:
    set -f
    # shellcheck disable=SC2086 # The class path is split at its colons.
    set -- "$(command -v "$java")" "$options" $classpath
    { stat -Lc '%n %s %Y' "$@" || stat -Lf '%N %z %m' "$@"; } | cksum
)

command_of() {
    while [ $# -gt 1 ] && { [ "$1" = -C ] || [ "$1" = --json ]; }; do
        if [ "$1" = -C ]; then shift; fi
        shift
    done
    case ${1:-} in
        -*) echo help ;;
        '' | *[!a-z]*) echo window ;;
        *) echo "$1" ;;
    esac
}

learn() {
    cd "$archive"
    while kill -0 $$; do sleep 1; done
    trap 'rm -f $$.*' EXIT
    if command -v flock; then flock 9; fi
    touch classes
    # Numbers differ between lists, and only Java's own class loaders' classes can be shared.
    sed '/ source: /d; s/ id: [0-9]*$//' classes $$.loaded | awk '!seen[$0]++' >$$.classes
    if [ $(($(wc -l <$$.classes) - $(wc -l <classes))) -lt 50 ]; then
        [ "$command" = window ] || touch "$command.learnt"
    elif nice -n 19 "$java" "@$options" -Xshare:dump -XX:SharedClassListFile=$$.classes \
        -XX:SharedArchiveFile=$$.jsa -cp "$classpath"; then
        # Java crashes on half an archive, so it gets its name only once it is whole and on the disk.
        sync $$.jsa || sync
        mv -f $$.jsa classes.jsa
        mv -f $$.classes classes
        find "$cache" -mindepth 1 -maxdepth 1 -name 'classes-*' ! -name "${archive##*/}" -exec rm -rf {} +
    else
        touch "$command.learnt"
    fi
}

command=$(command_of "$@")
archive=$(fingerprint 2>/dev/null)
archive=$cache/classes-${archive%% *}

set -- -cp "$classpath" proofroom.app.Main "$@"
if [ -f "$archive/classes.jsa" ]; then
    set -- "-XX:SharedArchiveFile=$archive/classes.jsa" "$@"
fi
if [ ! -f "$archive/$command.learnt" ] && { mkdir -p "$archive" && touch "$archive/$$.loaded"; } 2>/dev/null; then
    set -- "-XX:DumpLoadedClassList=$archive/$$.loaded" "$@"
    (learn 9<"$archive" &) </dev/null >/dev/null 2>&1
fi

# shellcheck disable=SC2086 # JAVA_OPTS holds several words.
exec "$java" "@$options" -Duser.language=$language "-Dorg.sqlite.lib.path=$natives" ${JAVA_OPTS:-} "$@"
