FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/app UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra postgres --no-install-project
COPY README.md LICENSE ./
COPY bot bot
COPY engine engine
RUN uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home fifthcard && install -d -o fifthcard /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATABASE_URL=sqlite:////data/fifthcard.db PYTHONUNBUFFERED=1
USER fifthcard
WORKDIR /data
VOLUME /data
ENTRYPOINT ["fifthcard"]
CMD ["run"]
