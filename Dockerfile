FROM node:24.22.3-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --silent && mkdir /app && tar -xzf keepsake-*.tgz -C /app --strip-components=1
WORKDIR /app
RUN cp /source/package-lock.json . && npm ci --omit=dev --ignore-scripts

FROM node:24.22.3-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/keepsake.mjs /usr/local/bin/keepsake && install -d -o node -g node -m 700 /data
USER node
ENV KEEPSAKE_HOST=0.0.0.0 KEEPSAKE_DATA_DIR=/data
VOLUME /data
# The one place where `keepsake export` may write.
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["keepsake"]
