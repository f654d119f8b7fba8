# kubeready from plain HCL: wait for a cluster's API and nodes, then put objects on it, in one apply.
#
#   npx kubeready mirror
#   terraform init
#   terraform apply -var endpoint=https://10.0.0.11:6443 -var ca_certificate="$(cat ca.pem)"
#
# The bearer token comes from CLUSTER_TOKEN. For a cluster that this module makes, give the connection that
# resource's endpoint, CA and id in place of the variables.

terraform {
  required_version = ">= 1.11.0"

  required_providers {
    kubeready  = { source = "kubeready.internal/bundled/kubeready" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 2.38" }
  }
}

variable "endpoint" {
  description = "The address of the API server."
  type        = string
}

variable "ca_certificate" {
  description = "The cluster's CA, as PEM or base64 PEM."
  type        = string
}

resource "kubeready_connection" "prod" {
  endpoints      = [var.endpoint]
  ca_certificate = var.ca_certificate
  token_env      = "CLUSTER_TOKEN"
}

# Waits stay on the default provider block, so that they can be removed together with their cluster.
resource "kubeready_wait" "api" {
  cluster = kubeready_connection.prod.current
}

resource "kubeready_wait" "nodes" {
  cluster    = kubeready_connection.prod.current
  kind       = "Node"
  condition  = "Ready"
  min_count  = 1
  depends_on = [kubeready_wait.api]
}

provider "kubeready" {
  alias   = "prod"
  cluster = kubeready_connection.prod
}

ephemeral "kubeready_gateway" "prod" {
  provider = kubeready.prod
  applying = terraform.applying
}

provider "kubernetes" {
  host                   = ephemeral.kubeready_gateway.prod.host
  cluster_ca_certificate = ephemeral.kubeready_gateway.prod.ca_certificate
  token                  = ephemeral.kubeready_gateway.prod.token
  tls_server_name        = "localhost"

  # The provider fills what is left out from KUBE_* variables, which may be another cluster's.
  config_path              = "/dev/null"
  config_context           = ""
  config_context_auth_info = ""
  config_context_cluster   = ""
  username                 = ""
  password                 = ""
  client_certificate       = ""
  client_key               = ""
}

resource "kubernetes_config_map_v1" "greeting" {
  metadata {
    name = "greeting"
  }
  data       = { text = "One apply, every time" }
  depends_on = [kubeready_wait.nodes]
}

resource "kubeready_manifest" "account" {
  provider     = kubeready.prod
  visible_yaml = yamlencode({ apiVersion = "v1", kind = "ServiceAccount", metadata = { name = "greeter" } })
  depends_on   = [kubeready_wait.nodes]
}
