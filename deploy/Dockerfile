# Built from the top of the checkout. compose.yaml has the steps.
FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY forum_host forum_host
COPY games games
COPY templates templates
COPY theme theme
RUN python -m venv /opt/forum-host \
 && /opt/forum-host/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/forum-host /opt/forum-host
RUN useradd --uid 10001 --no-create-home --home-dir /data forum-host \
 && install --directory --owner forum-host --mode 700 /data
ENV PATH=/opt/forum-host/bin:$PATH MPLCONFIGDIR=/tmp/matplotlib
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=30s --start-period=2m CMD ["forum-host", "health"]
ENTRYPOINT ["forum-host"]
CMD ["run"]
