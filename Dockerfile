FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/app UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --extra photos --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY engine engine
RUN uv sync --frozen --no-dev --extra postgres --extra photos --no-editable

FROM python:3.13-slim
# The default database is in $XDG_DATA_HOME/fifthcard. A DATABASE_URL here would hide a misspelt one of the host's.
RUN useradd --uid 10001 --no-create-home fifthcard \
    && install -d -o fifthcard /data \
    && ln -s /data /var/lib/fifthcard
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH XDG_DATA_HOME=/var/lib HEALTH_PORT=8765 PYTHONUNBUFFERED=1
USER fifthcard
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=2m CMD ["fifthcard", "health"]
ENTRYPOINT ["fifthcard"]
CMD ["run"]
