# From the top of the repository:
#   docker build -f deploy/Dockerfile -t bastide .
#   docker run --rm -v bastide:/var/lib/bastide --env-file bastide.env bastide check
#   docker run -d --name bastide --restart unless-stopped --read-only --tmpfs /tmp --cap-drop ALL \
#     -v bastide:/var/lib/bastide --env-file bastide.env bastide
# bastide.env sets BASTIDE_MATRIX__HOMESERVER, BASTIDE_MATRIX__USER and BASTIDE_MATRIX__PASSWORD.
# Run `check` first: Docker would restart the bot for ever on a wrong password.
#
# For the web board, add `-p 127.0.0.1:8080:8080` to the command and these lines to bastide.env.
# A published port does not reach the container's own loopback, where the board listens by default.
#   BASTIDE_WEB__LISTEN=0.0.0.0:8080
#   BASTIDE_WEB__PUBLIC_URL=https://bastide.example.org
#
# To back up, and to restore while the container is stopped:
#   docker run --rm --user 0 -v bastide:/var/lib/bastide -v /backups:/backups bastide \
#     backup /backups/monday
#   docker run --rm --user 0 -v bastide:/var/lib/bastide -v /backups/monday:/copy:ro \
#     --entrypoint sh bastide -c 'cd /var/lib/bastide && test -s /copy/games.sqlite3 &&
#       rm -rf ./* && cp -r /copy/. . && chown -R 999:bastide .'

FROM rust:1.95-bookworm AS build
WORKDIR /build
# By name, so that no config or data folder enters a layer, with BuildKit or without.
COPY Cargo.toml Cargo.lock README.md ./
COPY assets assets
COPY benches benches
COPY src src
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 999 --user-group bastide \
 && install -d -o bastide -g bastide -m 700 /var/lib/bastide
COPY --from=build /usr/local/bin/bastide /usr/local/bin/bastide
USER 999
ENV BASTIDE_DATA_DIR=/var/lib/bastide
VOLUME /var/lib/bastide
ENTRYPOINT ["bastide"]
CMD ["run"]
