# Adivina on the internet, with HTTPS:
#
#     echo DOMAIN=games.example.org >.env
#     docker compose up --detach --build

name: adivina

services:
  adivina:
    build: .
    restart: unless-stopped
    environment:
      ADIVINA_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.domain in a file named .env}/
      ADIVINA_ALLOWED_ORIGIN: https://${DOMAIN}
      # Docker gives Caddy some private address, and no port is published for anyone else to use.
      ADIVINA_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      ADIVINA_ADMIN_TOKEN: ${ADIVINA_ADMIN_TOKEN:-}
    volumes:
      - rooms:/data
    read_only: true
    cap_drop: [ALL]

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
