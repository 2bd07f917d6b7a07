# From the top of the repository:
#   docker build -f deploy/Dockerfile -t bastide .
#   docker run -d --restart unless-stopped --read-only --tmpfs /tmp --cap-drop ALL \
#     -v bastide:/var/lib/bastide --env-file bastide.env bastide
# bastide.env sets BASTIDE_MATRIX__HOMESERVER, BASTIDE_MATRIX__USER and BASTIDE_MATRIX__PASSWORD.

FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY . .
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
