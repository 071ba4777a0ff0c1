"""The wire format. These schemas are its only definition: loading and OpenAPI both come from them."""
