#!/bin/sh
# What Terraform runs. It does so twice for each provider block in a plan, and starting Node each time would cost
# more than all else that the provider does. So on Linux the launches of one Terraform share one Node process.
#
# That process (protocol/shared-process.ts) is reached through the descriptors that it holds, so it leaves no socket.

set -- node
program=${0%/*}/provider-kubeready.js
folder=${TF_DATA_DIR:-.terraform}

if ! command -v "$1" >/dev/null; then
  # Terraform quotes a first line that is no handshake.
  echo 'The kubeready provider needs Node 20 or later on the PATH. Install it, or run kubeready mirror --standalone.'
  exit 1
fi

# Prints the new process's id. It holds 3: its Terraform, 4: this file, 5: a pipe for requests, 6: a pipe to wait on.
start() {
  : | { : | {
    "$@" "$program" --shared >/dev/null 2>&1 &
    echo $!
  } 5<>/proc/self/fd/0; } 6<>/proc/self/fd/0 3<"/proc/$PPID" 4<"$0"
}

# Ids are used again, so a process counts only if it is this user's, for this Terraform, and from this archive.
is_ours() {
  held=/proc/$pid/fd
  # shellcheck disable=SC3013,SC3067 # Every sh on Linux has these.
  [ -O "/proc/$pid" ] && [ -O "$held/5" ] && [ "$held/3" -ef "/proc/$PPID" ] && [ "$held/4" -ef "$0" ]
}

find_or_start() {
  [ -p "/proc/$$/fd/1" ] || return
  read -r terraform pid <"$folder/kubeready.pid" && [ "$terraform" = "$PPID" ] && is_ours && return
  [ -w "$folder" ] && pid=$(start "$@") && is_ours && echo "$PPID $pid" >"$folder/kubeready.pid"
}

# Terraform decides what Ctrl-C means, and takes the end of this script for the end of the provider.
trap '' INT
trap 'exit 0' TERM

# The shared process writes this launch's handshake to 7 and its log to 8, as 1 is in use for the request.
# It ends the launch with TERM or with a line.
# shellcheck disable=SC2086 # Without quotes, the certificate becomes one line.
find_or_start "$@" 2>/dev/null && { echo $$ $PLUGIN_CLIENT_CERT >>"$held/5" && read -r _ && exit; } <"$held/6" 7>&1 8>&2

exec "$@" "$program"
