# An image that holds the static program and little else. docs/install.md says how to run it.

FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN archive=$(scripts/release) && mv "${archive%.tar.gz}" /release && mkdir /empty

FROM scratch
COPY --from=build /release /opt/adivina
# To check the certificate of a PostgreSQL server.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
WORKDIR /data
# SQLite needs somewhere for its temporary files, and there is no /tmp.
ENV PATH=/opt/adivina ADIVINA_DATABASE=/data/adivina.db SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["adivina", "health"]
ENTRYPOINT ["adivina"]
