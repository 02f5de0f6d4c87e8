# Any Debian base with Python 3.11 or later will do.
ARG BASE=docker.io/library/python:3.11-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cardsite \
    && /opt/cardsite/bin/pip install --no-cache-dir \
        --constraint requirements.txt ".[postgres]"

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home cardsite \
    && install -d -o cardsite -g cardsite -m 700 /data
COPY --from=build /opt/cardsite /opt/cardsite
ENV PATH=/opt/cardsite/bin:$PATH CARDSITE_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --timeout=15s --start-period=60s CMD no_proxy=127.0.0.1 python -c \
    "from urllib.request import urlopen; \
    from cardsite.environment import url_prefix; \
    urlopen(f'http://127.0.0.1:4000{url_prefix()}/ready')"
ENTRYPOINT ["cardsite"]
CMD ["serve", "--host", "0.0.0.0"]
